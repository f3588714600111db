suites += {'export': ['gif', 'export']}
