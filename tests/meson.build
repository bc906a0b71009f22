# Each folder adds rows to `unit_tests`: the test's name, its files and the layers that it uses.
# A test that needs more (a display, arguments) calls test() itself, with `test_env`.
test_env = environment({
  'G_TEST_SRCDIR': meson.project_source_root(),
  'G_TEST_BUILDDIR': meson.project_build_root(),
  'G_DEBUG': 'fatal-warnings',
  'G_SLICE': 'always-malloc',
  'LC_ALL': 'C.UTF-8',
})
test_root = include_directories('.')
unit_tests = []

subdir('support')
foreach folder : ['tiles', 'engine', 'language', 'scenario', 'explain', 'lessons', 'formats', 'jcz', 'print', 'art-tile', 'art-board', 'cli', 'solver', 'handouts', 'report', 'app', 'access', 'bench', 'fuzz']
  subdir(folder)
endforeach

foreach row : unit_tests
  uses = [test_support]
  foreach name : row[2]
    uses += layer[name]
  endforeach
  program = executable('test-' + row[0], row[1], dependencies: uses, build_by_default: false)
  test(row[0], program, env: test_env, protocol: 'tap', timeout: 300)
endforeach
