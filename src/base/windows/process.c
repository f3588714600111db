/* A child lives in a job, which holds all that it starts and ends them when its handle is closed,
 * even if this process is killed outright. */
#include "base/process.h"

#include "base/files.h"
#include "base/toolchain.h"
#include "base/windows/wide.h"

/* After windows.h, which it needs. */
#include <psapi.h>

enum {
  STREAM_INPUT,
  STREAM_OUTPUT,
  STREAM_ERRORS,
  N_STREAMS
};

#define TICKS_PER_SECOND 1e7
#define MAX_ENDING_MILLISECONDS 2000

struct GwProcess {
  HANDLE job, child, thread, streams[N_STREAMS];
  GwLimits limits;
};

static gboolean
fail (const char *program, DWORD code, GError **error)
{
  g_autofree char *reason = g_win32_error_message ((int) code);

  g_set_error (error, G_IO_ERROR, g_io_error_from_win32_error ((int) code),
               _ ("Cannot start “%s”: %s"), program, reason);
  return FALSE;
}

/* A file that goes when its last handle does. */
static gboolean
open_stream (HANDLE *stream, const char *content)
{
  g_autofree char *id = g_uuid_string_random (),
                  *path = g_strconcat (g_get_tmp_dir (), "\\gridwalk-", id, NULL);
  g_autofree wchar_t *wide = gw_widen (path);
  SECURITY_ATTRIBUTES inherited = { sizeof inherited, NULL, TRUE };
  HANDLE file = CreateFileW (wide, GENERIC_READ | GENERIC_WRITE, 0, &inherited, CREATE_NEW,
                             FILE_ATTRIBUTE_TEMPORARY | FILE_FLAG_DELETE_ON_CLOSE, NULL);
  DWORD n_written;

  if (file == INVALID_HANDLE_VALUE)
    return FALSE;
  *stream = file;
  return WriteFile (file, content, strlen (content), &n_written, NULL) &&
         SetFilePointer (file, 0, NULL, FILE_BEGIN) == 0;
}

static gboolean
open_job (GwProcess *self)
{
  JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {
    .BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE |
                                        JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION |
                                        (self->limits.memory > 0 ? JOB_OBJECT_LIMIT_JOB_MEMORY : 0),
    .JobMemoryLimit = self->limits.memory,
  };

  self->job = CreateJobObjectW (NULL, NULL);
  return self->job != NULL && SetInformationJobObject (self->job, JobObjectExtendedLimitInformation,
                                                       &limits, sizeof limits);
}

/* Windows passes one line, which the child splits again. In quotes, backslashes count only before a
 * quote, and are doubled there. */
static wchar_t *
join_words (const char *const *command)
{
  g_autoptr (GString) line = g_string_new (NULL);

  for (const char *const *word = command; *word != NULL; word++) {
    guint n_backslashes = 0;

    g_string_append (line, word == command ? "\"" : " \"");
    for (const char *p = *word;; p++) {
      for (; (*p == '"' || *p == '\0') && n_backslashes > 0; n_backslashes--)
        g_string_append_c (line, '\\');
      if (*p == '\0')
        break;
      if (*p == '"')
        g_string_append_c (line, '\\');
      g_string_append_c (line, *p);
      n_backslashes = *p == '\\' ? n_backslashes + 1 : 0;
    }
    g_string_append_c (line, '"');
  }
  return gw_widen (line->str);
}

/* It inherits its own streams alone, not those that other threads have made meanwhile, and waits
 * until it is in the job. */
static gboolean
create_child (GwProcess *self, const char *program, const char *const *command, const char *folder,
              PROCESS_INFORMATION *made)
{
  g_autofree wchar_t *file = gw_widen (program), *line = join_words (command),
                     *place = gw_widen (folder);
  SIZE_T size = 0;

  InitializeProcThreadAttributeList (NULL, 1, 0, &size);

  g_autofree LPPROC_THREAD_ATTRIBUTE_LIST attributes = g_malloc (size);
  STARTUPINFOEXW startup = { { .cb = sizeof startup,
                               .dwFlags = STARTF_USESTDHANDLES | STARTF_FORCEOFFFEEDBACK,
                               .hStdInput = self->streams[STREAM_INPUT],
                               .hStdOutput = self->streams[STREAM_OUTPUT],
                               .hStdError = self->streams[STREAM_ERRORS] },
                             attributes };

  if (!InitializeProcThreadAttributeList (attributes, 1, 0, &size))
    return FALSE;

  gboolean ok = UpdateProcThreadAttribute (attributes, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST,
                                           self->streams, sizeof self->streams, NULL, NULL) &&
                CreateProcessW (file, line, NULL, NULL, TRUE,
                                CREATE_SUSPENDED | CREATE_NO_WINDOW | EXTENDED_STARTUPINFO_PRESENT,
                                NULL, place, &startup.StartupInfo, made);

  DeleteProcThreadAttributeList (attributes);
  return ok;
}

static gboolean
start (GwProcess *self, const char *const *command, const char *folder, const char *input,
       GError **error)
{
  g_autofree char *program = gw_toolchain_find (command[0]);
  PROCESS_INFORMATION made;

  if (program == NULL)
    return fail (command[0], ERROR_FILE_NOT_FOUND, error);
  /* Windows would hand a batch file to its shell. */
  if (gw_name_has_extension (program, "bat|cmd"))
    return fail (command[0], ERROR_BAD_FORMAT, error);
  if (!open_stream (&self->streams[STREAM_INPUT], input) ||
      !open_stream (&self->streams[STREAM_OUTPUT], "") ||
      !open_stream (&self->streams[STREAM_ERRORS], "") || !open_job (self) ||
      !create_child (self, program, command, folder, &made))
    return fail (command[0], GetLastError (), error);

  gboolean is_confined = AssignProcessToJobObject (self->job, made.hProcess) ||
                         fail (command[0], GetLastError (), error);

  self->child = made.hProcess;
  self->thread = made.hThread;
  if (is_confined)
    ResumeThread (self->thread);
  else
    TerminateProcess (self->child, 1);
  return is_confined;
}

GwProcess *
gw_process_start (const char *const *command, const char *folder, const char *input,
                  GwLimits limits, GError **error)
{
  GwProcess *self = GW_NEW (GwProcess, .limits = limits);

  if (!start (self, command, folder, input, error))
    g_clear_pointer (&self, gw_process_free);
  return self;
}

void
gw_process_free (GwProcess *process)
{
  g_clear_pointer (&process->job, CloseHandle);
  g_clear_pointer (&process->child, CloseHandle);
  g_clear_pointer (&process->thread, CloseHandle);
  for (guint i = 0; i < N_STREAMS; i++)
    g_clear_pointer (&process->streams[i], CloseHandle);
  g_free (process);
}

gboolean
gw_process_wait (GwProcess *process, gint64 microseconds)
{
  PROCESS_MEMORY_COUNTERS memory;

  /* Wine accepts a job's limit but does not enforce it. */
  if (process->limits.memory > 0 && GetProcessMemoryInfo (process->child, &memory, sizeof memory) &&
      memory.PagefileUsage > process->limits.memory)
    TerminateJobObject (process->job, STATUS_NO_MEMORY);
  return WaitForSingleObject (process->child, microseconds / 1000 + 1) == WAIT_OBJECT_0;
}

static gint64
count_ticks (FILETIME time)
{
  return (gint64) time.dwHighDateTime << 32 | time.dwLowDateTime;
}

static JOBOBJECT_BASIC_ACCOUNTING_INFORMATION
get_account (const GwProcess *self)
{
  JOBOBJECT_BASIC_ACCOUNTING_INFORMATION account = { 0 };

  QueryInformationJobObject (self->job, JobObjectBasicAccountingInformation, &account,
                             sizeof account, NULL);
  return account;
}

/* The job's, since a launcher such as py.exe leaves the work to a child. Wine tells only that of a
 * thread. */
double
gw_process_measure_work (const GwProcess *process, double elapsed)
{
  JOBOBJECT_BASIC_ACCOUNTING_INFORMATION account = get_account (process);
  FILETIME created, ended, kernel = { 0 }, user = { 0 };

  GetThreadTimes (process->thread, &created, &ended, &kernel, &user);
  return (double) MAX (account.TotalKernelTime.QuadPart + account.TotalUserTime.QuadPart,
                       count_ticks (kernel) + count_ticks (user)) /
         TICKS_PER_SECOND;
}

static gsize
measure_stream (HANDLE stream)
{
  LARGE_INTEGER size;

  return GetFileSizeEx (stream, &size) ? size.QuadPart : 0;
}

gsize
gw_process_measure_output (const GwProcess *process)
{
  return MAX (measure_stream (process->streams[STREAM_OUTPUT]),
              measure_stream (process->streams[STREAM_ERRORS]));
}

/* With line ends as on other systems. */
static char *
read_stream (const GwProcess *self, guint index)
{
  gsize size = MIN (measure_stream (self->streams[index]), self->limits.output), length = 0;
  g_autofree char *text = g_malloc (size + 1);
  DWORD got = 0;

  ReadFile (self->streams[index], text, size, &got, &(OVERLAPPED){ 0 });
  for (gsize i = 0; i < got; i++)
    if (text[i] != '\r' || i + 1 == got || text[i + 1] != '\n')
      text[length++] = text[i];
  return g_utf8_make_valid (text, (gssize) length);
}

void
gw_process_finish (GwProcess *process, GwRun *run)
{
  DWORD code = 0;

  /* Ending takes a moment, in which their folder could not be removed. */
  TerminateJobObject (process->job, 1);
  WaitForSingleObject (process->child, INFINITE);
  for (guint i = 0; i < MAX_ENDING_MILLISECONDS && get_account (process).ActiveProcesses > 0; i++)
    Sleep (1);
  GetExitCodeProcess (process->child, &code);
  *run = (GwRun){
    .code = (int) code,
    .output = read_stream (process, STREAM_OUTPUT),
    .errors = read_stream (process, STREAM_ERRORS),
    .seconds = gw_process_measure_work (process, 0),
  };
  /* The system's codes begin with C0; a negative status of the program's own with FF. */
  if (code >> 24 == 0xc0)
    run->ending = GW_ENDED_CRASHING;
  else if (code != 0)
    run->ending = GW_ENDED_WITH_STATUS;
}

char *
gw_run_name_crash (const GwRun *run)
{
  switch ((DWORD) run->code) {
  case STATUS_ACCESS_VIOLATION:
    return g_strdup (_ ("Access violation"));
  case STATUS_STACK_OVERFLOW:
    return g_strdup (_ ("Stack overflow"));
  case STATUS_INTEGER_DIVIDE_BY_ZERO:
    return g_strdup (_ ("Division by zero"));
  case STATUS_NO_MEMORY:
    return g_strdup (_ ("Out of memory"));
  case STATUS_STACK_BUFFER_OVERRUN: /* also what abort() ends with */
    return g_strdup (_ ("Aborted"));
  case STATUS_HEAP_CORRUPTION:
    return g_strdup (_ ("Heap corruption"));
  case STATUS_DLL_NOT_FOUND:
    return g_strdup (_ ("A DLL is missing"));
  default:
    return g_strdup_printf ("0x%08X", (guint) run->code);
  }
}
