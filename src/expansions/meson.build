# The one list of expansions that have code. Where their modules state no order, this is it.
expansions = [
  'abbey-mayor',
  'traders-builders',
  'river',
  'bridges-castles',
  'bazaars',
  'plague',
  'porxada',
  'europe',
  'siege',
  'tower',
  'princess-dragon',
  'mage-witch',
  'little-buildings',
  'watchtowers',
  'darmstadt',
  'tunnel',
  'ferries',
]

rows = []
foreach expansion : expansions
  subdir(expansion)
  rows += 'X(@0@)'.format(expansion.underscorify())
endforeach
configure_file(output: 'list.h', configuration: {'TM_EXPANSIONS(X)': ' '.join(rows)})
sources += files('kit.c', 'registry.c')
resources += files('glossaries.c')
