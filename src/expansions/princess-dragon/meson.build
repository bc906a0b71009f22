sources += files('dragon.c', 'fairy.c', 'portal.c', 'princess.c', 'words.c')
pictures += {meson.current_source_dir(): ['symbols/volcano', 'symbols/dragon', 'symbols/princess', 'symbols/portal']}
