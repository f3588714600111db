suites += {'base': ['files', 'geometry', 'memory', 'sort', 'words']}
