# Each folder adds rows to `unit_tests`: the test's name, its files and the layers that it uses.
# A test that needs more (a display, arguments) calls test() itself, with `test_env`.
test_env = environment({
  'G_TEST_SRCDIR': meson.project_source_root(),
  'G_TEST_BUILDDIR': meson.project_build_root(),
  'G_DEBUG': 'fatal-warnings',
  'G_SLICE': 'always-malloc',
  # GLib leaks a module of the system's whose cache is out of date.
  'GIO_MODULE_DIR': meson.current_source_dir() / 'support',
  'LC_ALL': 'C.UTF-8',
})
test_root = include_directories('.')
unit_tests = []
# A folder that lacks a tool adds a row here: the name of what it leaves out, and the tool.
left_out = []

subdir('support')
foreach folder : ['tiles', 'engine', 'components', 'language', 'scenario', 'explain', 'lessons', 'formats', 'jcz', 'print', 'art-tile', 'art-board', 'cli', 'player', 'solver', 'handouts', 'report', 'app', 'access', 'bench', 'fuzz']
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

# These show as skipped. ./run sets the build up again while any are listed, and refuses to go on without them.
reasons = []
foreach row : left_out
  reasons += 'Left out for want of @1@: @0@.'.format(row[0], row[1])
  warning(reasons[-1])
  skip = ['-c', 'import sys; print(sys.argv[1]); sys.exit(77)', reasons[-1]]
  test(row[0], find_program('python3'), args: skip)
  benchmark(row[0], find_program('python3'), args: skip)
endforeach
configure_file(output: 'left-out.txt', capture: true,
               command: [find_program('python3'), '-c', 'import sys; print(*sys.argv[1:], sep="\\n", end="")', reasons])
