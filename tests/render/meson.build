suites += {'render': ['scene']}
