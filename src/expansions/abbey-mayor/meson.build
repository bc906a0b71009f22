sources += files('abbey.c', 'barn.c', 'mayor.c', 'reference.c', 'wagon-reach.c', 'wagon.c', 'words.c')
pictures += {meson.current_source_dir(): ['figures/barn', 'figures/mayor', 'figures/wagon', 'pieces/abbey']}
