suites += {'base': ['files', 'geometry', 'sort', 'words']}
