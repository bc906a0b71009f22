sources += files(
  'abbey.c', 'barn.c', 'europe.c', 'kit.c', 'little-buildings.c', 'mayor.c', 'registry.c', 'wagon.c', 'wagon-reach.c',
  'bridge.c', 'castle.c', 'church.c', 'helpers.c', 'mage.c', 'removal.c', 'river.c', 'siege.c', 'watchtower.c',
  'dragon/dragon.c', 'dragon/fairy.c', 'dragon/portal.c', 'dragon/princess.c',
  'tower/prisoners.c', 'tower/tower.c',
  'declared/effects.c', 'declared/figures.c', 'declared/firing.c', 'declared/measure.c', 'declared/triggers.c',
  'declared/values.c', 'declared/vocabulary.c',
  'plague/flight.c', 'plague/plague.c', 'plague/regions.c', 'plague/spread.c', 'plague/tokens.c',
  'porxada/porxada.c', 'porxada/swap.c',
)
