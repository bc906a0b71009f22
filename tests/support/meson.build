test_support = declare_dependency(
  link_with: static_library('test-support', 'paths.c', dependencies: glib, build_by_default: false),
  include_directories: test_root,
  dependencies: glib,
)
