unit_tests += [
  ['quiz', files('test-quiz.c'), ['formats']],
  ['courses', files('test-courses.c'), ['formats']],
]

# gettext translates nothing in the C locale, so the test has one of its own.
localedef = find_program('localedef', required: false)
if localedef.found()
  test_locale = custom_target(output: 'de_DE.UTF-8', command: [localedef, '-i', 'de_DE', '-f', 'UTF-8', '@OUTPUT@'])
  test('languages',
    executable('test-languages', 'test-languages.c', dependencies: [test_support, layer['reports']], build_by_default: false),
    env: test_env, depends: [test_locale, translations, cli_program], protocol: 'tap', timeout: 300,
  )
else
  left_out += [['languages', 'localedef']]
endif
