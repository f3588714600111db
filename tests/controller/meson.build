suites += {
  'controller': [
    'jobs/background-painter',
    'jobs/job',
    'jobs/text-sync',
    'session/autosave',
    'session/editor',
    'session/exercise',
    'session/file-watch',
    'session/my-code',
    'session/replay',
    'session/session',
    'tools/feeder',
    'tools/find',
    'tools/guides',
    'tools/lettering',
    'tools/tool',
  ],
}
