suites += {'export': ['gif', 'export', 'run']}
