suites += {'render': ['scene', 'groups']}
