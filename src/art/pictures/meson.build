pictures += {meson.current_source_dir(): [
  'symbols/bath-five', 'symbols/bath-four', 'symbols/bath-six', 'symbols/bath-three',
  'symbols/great-wheel', 'symbols/school-road',
  'pieces/gingerbread-man', 'pieces/wheel-pig',
  'icons/anchor', 'icons/apple', 'icons/arrow', 'icons/bag', 'icons/bathhouse', 'icons/bell', 'icons/boat',
  'icons/book', 'icons/bread', 'icons/card', 'icons/castle', 'icons/cathedral', 'icons/chest', 'icons/circus',
  'icons/cloth', 'icons/coin', 'icons/crop-circle', 'icons/crown', 'icons/deer', 'icons/die', 'icons/ferry',
  'icons/festival', 'icons/fire', 'icons/fish', 'icons/flag', 'icons/flier', 'icons/flower', 'icons/gallows',
  'icons/garden', 'icons/gem', 'icons/gift', 'icons/gingerbread', 'icons/gold', 'icons/grain', 'icons/hammer',
  'icons/heart', 'icons/hill', 'icons/house', 'icons/hut', 'icons/inn', 'icons/key', 'icons/letter',
  'icons/lighthouse', 'icons/mask', 'icons/maze', 'icons/mill', 'icons/moon', 'icons/mountain', 'icons/obelisk',
  'icons/outpost', 'icons/pig', 'icons/potion', 'icons/scales', 'icons/school', 'icons/scroll', 'icons/sheep',
  'icons/shield', 'icons/shrine', 'icons/signpost', 'icons/skull', 'icons/star', 'icons/sun', 'icons/sword',
  'icons/tent', 'icons/tower', 'icons/tree', 'icons/tunnel', 'icons/vineyard', 'icons/well', 'icons/wheel',
  'icons/wind-rose', 'icons/windmill', 'icons/wine', 'icons/wolf',
  'icons/crop-club', 'icons/crop-pitchfork', 'icons/crop-shield', 'icons/crosier', 'icons/rose-blue',
  'icons/rose-ne', 'icons/rose-nw', 'icons/rose-orange', 'icons/rose-se', 'icons/rose-sw', 'icons/solovei',
  'icons/vodyanoy', 'icons/yaga',
  'icons/flying-machine', 'icons/mine',
  'figures/big-follower', 'figures/follower', 'figures/pawn', 'symbols/pennant',
  'figures/ringmaster', 'figures/shepherd', 'icons/acrobats', 'symbols/circus-ring', 'symbols/fairy-troupe', 'symbols/hill', 'symbols/inner-city',
  'pieces/big-top', 'pieces/count', 'pieces/sheep-1', 'pieces/sheep-2', 'pieces/sheep-3', 'pieces/sheep-4',
  'symbols/church', 'symbols/darmstadtium', 'symbols/europe',
]}

picture_rows = []
foreach folder, names : pictures
  foreach name : names
    picture_rows += '<file alias="@0@.svg">@1@/@0@.svg</file>'.format(name, folder.replace('&', '&amp;'))
  endforeach
endforeach
picture_list = configure_file(input: 'pictures.gresource.in', output: 'pictures.gresource.xml',
                              configuration: {'FILES': '\n'.join(picture_rows)})
resources += gnome.compile_resources('picture-resources', picture_list, c_name: 'tm_pictures')
