# po/update writes the template and merges it into each translation that LINGUAS lists.
translations = i18n.gettext(meson.project_name(), preset: 'glib')[0]
