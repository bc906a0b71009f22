fuzz_uses = [test_support, layer['publish']]
fuzz_targets = static_library('fuzz-targets', 'exercise.c', 'listing.c', 'mutate.c', 'split.c', 'targets.c', '../language/trial.c',
  dependencies: fuzz_uses,
  build_by_default: false,
)
fuzz_cases = executable('test-fuzz-cases', 'test-cases.c', link_with: fuzz_targets, dependencies: fuzz_uses, build_by_default: false)

# What only the long runs use is built with the tests too, so that it cannot fall behind.
long_runs = []
if get_option('c_args').contains('-fsanitize=fuzzer-no-link')
  executable('fuzzer', 'libfuzzer.c', c_args: '-D_GNU_SOURCE', link_with: fuzz_targets, link_args: '-fsanitize=fuzzer', dependencies: fuzz_uses)
elif host_machine.system() == 'linux'
  long_runs += static_library('fuzz-entry', 'libfuzzer.c', c_args: '-D_GNU_SOURCE', dependencies: fuzz_uses, build_by_default: false)
endif
if is_variable('harness') and host_machine.system() == 'linux'
  long_runs += executable('monkey', 'window/desktop.c', 'window/gtk-faults.c', 'window/monkey.c', 'window/survey.c',
    c_args: '-D_GNU_SOURCE',
    link_with: fuzz_targets,
    dependencies: [harness, dependency('dl')],
    build_by_default: false,
  )
endif

test('fuzz-cases', fuzz_cases, env: test_env, depends: long_runs, protocol: 'tap', timeout: 300)
if is_variable('harness')
  test('found', xvfb_run,
    args: [xvfb_options, executable('test-found', 'window/test-found.c', dependencies: harness, build_by_default: false)],
    env: test_env,
    priority: 1,
    protocol: 'tap',
    timeout: 600,
    suite: 'window',
  )
endif
