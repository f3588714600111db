suites += {'model': ['document', 'edits', 'generate', 'maze', 'network']}
