# One library a layer: its name, the layers below that it uses, and its outside libraries.
# Each folder adds its files to `sources`, and to `resources` those that register themselves as the program starts.
layers = [
  ['base', [], [glib]],
  ['tiles', ['base'], []],
  ['engine', ['tiles'], []],
  ['language', ['engine'], []],
  ['words', ['language'], []],
  ['expansions', ['words'], []],
  ['scenario', ['expansions'], []],
  ['explain', ['scenario'], []],
  ['formats', ['explain'], [gio, libxml, json_glib, librsvg, libm]],
  ['art', ['formats'], [pangocairo, librsvg, libm]],
  ['player', ['formats'], [libm]],
  ['reports', ['player'], []],
  ['publish', ['formats', 'art', 'reports'], [libarchive]],
  ['cli', ['publish'], []],
  ['app', ['publish'], [gtk, adwaita, sourceview]],
]

source_root = include_directories('.')
layer = {}
# The built-in SVG files: from a folder to their names in it, such as 'symbols/pennant'.
pictures = {}
foreach row : layers
  uses = row[2]
  foreach below : row[1]
    uses += layer[below]
  endforeach
  sources = []
  resources = []
  subdir(row[0])
  flags = row[0] == 'app' ? without_lto : []
  # A fused multiply-add rounds otherwise, and a seed must give the same game on every machine.
  flags += row[0] == 'player' ? cc.get_supported_arguments('-ffp-contract=off') : []
  library = static_library(row[0], sources, include_directories: source_root, dependencies: uses, c_args: flags,
                           c_pch: row[0] == 'app' ? 'app/pch/toolkit.h' : [])
  # Nothing refers to a resource by symbol, so the linker must be told to keep it.
  kept = resources.length() == 0 ? [] : static_library(row[0] + '-resources', resources,
    include_directories: source_root, dependencies: gio)
  layer += {
    row[0]: declare_dependency(link_with: library, link_whole: kept, include_directories: source_root, dependencies: uses),
  }
endforeach
