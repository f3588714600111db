suites += {'model': ['document', 'generate', 'maze', 'network']}
