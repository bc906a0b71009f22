# `meson compile -C build tilemoot-pot` writes the template. A translation is LANGUAGE.po, listed in LINGUAS.
i18n.gettext(meson.project_name(), preset: 'glib', args: [
  '--add-comments=Translators', '--keyword=SAY', '--keyword=SAY_IF:2', '--keyword=SAY_N:2,3',
])
