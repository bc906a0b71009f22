sources += files(
  'answer.c',
  'compare.c',
  'ledger.c',
  'move.c',
  'quiz-question.c',
  'quiz-titles.c',
  'quiz.c',
  'step.c',
  'trace.c',
)
