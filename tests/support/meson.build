test_support = declare_dependency(
  link_with: static_library('test-support', 'games.c', 'paths.c', 'random-rules.c',
    include_directories: test_root,
    dependencies: layer['formats'].partial_dependency(compile_args: true, includes: true),
    build_by_default: false,
  ),
  include_directories: test_root,
  dependencies: [glib, leak_excuses],
  link_args: without_lto,
)
