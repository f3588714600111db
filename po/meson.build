translations = i18n.gettext('gridwalk', preset: 'glib', args: ['--no-location', '--add-comments=Translators'])[0]
