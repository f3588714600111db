suites += {'render': ['scene', 'groups']}

# These two draw whole answers, so they stand on every layer. The first sees each text go by.
foreach name, link_args : {'names': ['-Wl,--wrap=pango_cairo_show_layout'], 'legend': []}
  program = executable(
    'test-render-' + name,
    'test-@0@.c'.format(name),
    dependencies: [support, layer['controller']],
    link_args: link_args,
  )
  test(name, program, suite: 'render', protocol: 'tap', env: test_env, timeout: 300)
endforeach
