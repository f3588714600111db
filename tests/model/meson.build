suites += {'model': ['document', 'edits', 'generate', 'loads', 'maze', 'naming', 'network']}
