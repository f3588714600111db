/* The rule of all readers: everything in an input is used, is known to be harmless, or is named to
 * the user.
 *
 * A reader enters the text that it used, and the things within that text that it passed over.
 * Whatever it does not enter counts as left, so a reader that forgets a line names it. */
#pragma once

#include "formats/span.h"

/* What a reader may pass over, within the text that it used. */
typedef enum {
  GW_LEFT_COLUMN,
  GW_LEFT_TOWER_ATTRIBUTE,
  GW_LEFT_WIRE_ATTRIBUTE,
  GW_LEFT_PART,          /* a table, an element or a key of the file */
  GW_LEFT_CODE,          /* that would change the data if it were run */
  GW_LEFT_COMMENTED_ROW, /* a comment that would make a row of the table */
  GW_LEFT_WIRE,          /* a value that takes a wire out of service */
  GW_LEFT_STATE,         /* a value that should say whether a wire conducts */
  GW_N_LEFT
} GwLeft;

typedef struct GwAccount GwAccount;

GwAccount *gw_account_new (void);
void gw_account_free (GwAccount *account);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwAccount, gw_account_free)

/* Every line that @text touches was used. */
void gw_account_use (GwAccount *account, GwSpan text);

/* The line at @at was not used, even if the text around it was. */
void gw_account_leave_line (GwAccount *account, const char *at);

/* What was used ends at @at. Passes over a word or a number that trails it on its line, unless that
 * leads up to more data. */
void gw_account_leave_trailer (GwAccount *account, const char *at);

/* The thing called @name was passed over. Saying so again changes nothing. O(1). */
void gw_account_leave (GwAccount *account, GwLeft kind, GwSpan name);

/* Adds a sentence to @notes for each kind of thing that was left, and for the lines of @text that
 * were not used and are neither blank, a comment nor a code fence. @text begins on @first_line. */
void gw_account_settle (GwAccount *account, GwSpan text, guint first_line, GPtrArray *notes);

/* The line of @text, from 1, that holds @at. It counts on from the last call. */
guint gw_account_find_line (GwAccount *account, const char *text, const char *at);
