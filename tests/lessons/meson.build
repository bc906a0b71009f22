unit_tests += [
  ['quiz', files('test-quiz.c'), ['formats']],
  ['courses', files('test-courses.c'), ['formats']],
]
