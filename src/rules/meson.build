sources += files(
  'abbey.c', 'barn.c', 'europe.c', 'kit.c', 'little-buildings.c', 'mayor.c', 'registry.c', 'wagon.c', 'wagon-reach.c',
  'declared/effects.c', 'declared/figures.c', 'declared/firing.c', 'declared/measure.c', 'declared/triggers.c',
  'declared/values.c', 'declared/vocabulary.c',
  'plague/flight.c', 'plague/plague.c', 'plague/regions.c', 'plague/spread.c', 'plague/tokens.c',
  'porxada/porxada.c', 'porxada/swap.c',
)
