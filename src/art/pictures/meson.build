pictures += {meson.current_source_dir(): [
  'icons/anchor', 'icons/apple', 'icons/bell', 'icons/boat', 'icons/book', 'icons/cathedral', 'icons/cloth',
  'icons/coin', 'icons/crown', 'icons/deer', 'icons/fire', 'icons/fish', 'icons/flag', 'icons/flower',
  'icons/gallows', 'icons/gem', 'icons/grain', 'icons/heart', 'icons/house', 'icons/inn', 'icons/key', 'icons/mill',
  'icons/moon', 'icons/mountain', 'icons/pig', 'icons/sheep', 'icons/star', 'icons/sun', 'icons/sword', 'icons/tent',
  'icons/tower', 'icons/tree', 'icons/vineyard', 'icons/well', 'icons/wine',
  'figures/big-follower', 'figures/follower', 'figures/pawn', 'symbols/pennant',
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
