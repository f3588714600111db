/* A variation on a puzzle's question. The Rules menu, the command line, the saved file and the
 * caption of a bare picture all follow from its description. */
#pragma once

#include "model/document.h"

typedef enum {
  GW_OPTION_FLAG,
  GW_OPTION_CHOICE,
  GW_OPTION_NUMBER,
  GW_OPTION_TOWER, /* it is given as a name, and kept as a flag and the network's start */
} GwOptionKind;

/* What a question takes into account, beyond wires and walls. The window offers to edit just that.
 */
typedef enum {
  GW_USES_ARROWS = 1 << 0,
  GW_USES_LENGTHS = 1 << 1,
  GW_USES_TARGET = 1 << 2,
  GW_USES_NUMBERS = 1 << 3,
  GW_USES_LETTERS = 1 << 4,
  GW_USES_FIRE = 1 << 5,
  GW_USES_WAYPOINTS = 1 << 6,
  GW_USES_SOURCES = 1 << 7,
} GwUses;

#define GW_USES_GROUND (GW_USES_NUMBERS | GW_USES_LETTERS | GW_USES_FIRE | GW_USES_WAYPOINTS)

/* Its texts are marked for translation, and may be left out. */
typedef struct {
  const char *value;
  const char *label;   /* in the menu */
  const char *caption; /* under a picture without the answer */
  GwUses uses;
} GwChoice;

/* Puzzles whose options have one name share the rule. Texts are marked for translation. */
typedef struct {
  const char *name; /* of its rule, of its action and, unless it has a @flag, of --NAME */
  GwOptionKind kind;
  GwBoard board;
  const char *help;

  /* The rest may be left out. */
  const char *flag;
  const char *old_flag; /* a released spelling that still works */
  const char *label;    /* in the menu, with its mnemonic */
  const char *caption;  /* under a picture without the answer; a number goes in place of its %s */
  const char *usual;    /* the value of a choice or a number without a rule */
  const GwChoice *choices; /* ends with a NULL value */
  guint32 least, most;
  const char *rival; /* the name of a flag that cannot be on with this one */

  /* Whether it can be turned on; if not, why, and what to do about that in the window. */
  gboolean (*suits) (const GwDocument *document);
  const char *refusal, *advice;
} GwOption;

/* Its value in @document: NULL for a flag that is off. */
const char *gw_option_get (const GwOption *option, const GwDocument *document);

static inline gboolean
gw_option_is_on (const GwOption *option, const GwDocument *document)
{
  return gw_question_get_rule (&document->question, option->name) != NULL;
}

static inline const char *
gw_option_get_flag (const GwOption *option)
{
  return option->flag != NULL ? option->flag : option->name;
}

/* The choice that @document has made; NULL for any other kind of option. */
const GwChoice *gw_option_get_choice (const GwOption *option, const GwDocument *document);

/* The values of a choice, with @separator between them. */
char *gw_option_list_choices (const GwOption *option, const char *separator);

/* Makes a rule of @value, or none of NULL or the usual value. Fails for one that it cannot have. */
gboolean gw_option_set (const GwOption *option, const char *value, GwQuestion *question,
                        GError **error);

/* The options of every puzzle on a grid, and the grid with the moves that follow from them. */
extern const GwOption gw_option_diagonal, gw_option_knight;
GwGrid gw_document_get_grid (const GwDocument *document);
