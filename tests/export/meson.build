suites += {'export': ['gif', 'export', 'run', 'worksheet']}
