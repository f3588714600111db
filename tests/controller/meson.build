suites += {'controller': ['jobs/text-sync', 'session/editor', 'tools/tool']}
