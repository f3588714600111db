suites += {'controller': ['editor', 'retyping', 'tool']}
