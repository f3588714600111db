suites += {'render': ['scene', 'groups']}

# These draw whole answers, so they stand on every layer. Those with a picture see each text go by.
foreach name, has_picture : {'names': true, 'labels': true, 'legend': false, 'crowds': false}
  program = executable(
    'test-render-' + name,
    ['test-@0@.c'.format(name)] + (has_picture ? ['picture.c'] : []),
    dependencies: [support, layer['controller']],
    link_args: has_picture ? ['-Wl,--wrap=pango_cairo_show_layout'] : [],
  )
  test(name, program, suite: 'render', protocol: 'tap', env: test_env, timeout: 300)
endforeach
