# The one list of expansions that have code, each with what the rule language cannot say of it. Where their modules state
# no order, this is it.
expansions = [
  'abbey-mayor',      # A tile that fits any hole, and a barn that scores its field again and again
  'traders-builders', # A second tile within the same turn, and figures that follow a follower home
  'river',            # The river's direction, for the ban on U-turns
  'bridges-castles',  # A road added to a tile, and a city that takes another feature's score
  'bazaars',          # An auction, with bids and payments between players
  'plague',           # Regions of fleas, routes of flight, and actions that are free in order
  'porxada',          # A swap that the other player answers, and a city that counts as completed for one player
  'siege',            # A city counted twice at the field's rate, whatever pigs and barns have made of that
  'tower',            # Followers on top of floors, and ransom at any time in a turn
  'princess-dragon',  # A walk that players take turns to steer, shown as one route
  'mage-witch',       # A choice between two figures in one move, which scenarios write as <mage> or <witch>
  'little-buildings', # Stocks that depend on the number of players, which positions count as built
  'watchtowers',      # That a castle is no city, and that La Porxada's token completes one at the end
  'tunnel',           # Colours shared out by the number of players, and tokens laid at any time in a turn
  'ferries',          # A link within one tile, which is moved when its road grows
]

rows = []
foreach expansion : expansions
  subdir(expansion)
  rows += 'X(@0@)'.format(expansion.underscorify())
endforeach
configure_file(output: 'list.h', configuration: {'TM_EXPANSIONS(X)': ' '.join(rows)})
sources += files('kit.c', 'registry.c')
resources += files('glossaries.c')
