/* Questions to the user. The widgets behind them are replaced in later GTK, so they stay here. */
#pragma once

#include "app/widgets/helpers.h"

/* @file is NULL if the user cancelled. @owner is a GObject, kept alive meanwhile. */
typedef void (*GwFileChosen) (GFile *file, gpointer owner);

/* Calls @chosen for each file that was picked. */
void gw_choose_files_to_open (GtkWindow *parent, GFile *near, GwFileChosen chosen, gpointer owner);

/* The same for the files of exercises. */
void gw_choose_exercise_files (GtkWindow *parent, GFile *near, GwFileChosen chosen, gpointer owner);
/* Offers the title of @session with @extension, in the folder that it came from.
 * @kinds is a title and its "|"-separated extensions, another title and so on, up to NULL.
 * A name that has none of these extensions gets that of the kind the user picked. */
void gw_choose_file_to_save (GtkWindow *parent, GwSession *session, const char *title,
                             const char *extension, const char *const *kinds, GwFileChosen chosen,
                             gpointer owner);

/* One source file to open; and where to save one, under any name. */
void gw_choose_source_to_open (GtkWindow *parent, GFile *near, GwFileChosen chosen, gpointer owner);
void gw_choose_source_to_save (GtkWindow *parent, GFile *near, const char *name,
                               GwFileChosen chosen, gpointer owner);

typedef void (*GwPrintFailed) (GtkWindow *parent, const GError *error);

/* Asks for a printer, and prints each of @recordings on a sheet, shrunk to fit. Returns at once. */
void gw_print (GtkWindow *parent, const char *title, GPtrArray *recordings, GwPrintFailed failed);

/* A button besides Cancel. A list of them ends with one whose id is NULL. */
typedef struct {
  const char *id, *label;
  AdwResponseAppearance appearance; /* Enter chooses the suggested one */
} GwButton;

/* @id is a button's, or "cancel". */
typedef void (*GwAnswered) (const char *id, gpointer data);

/* Calls @answered once. @buttons' labels are translated here. Returns the dialog, borrowed. */
AdwMessageDialog *gw_ask (GtkWindow *parent, const char *heading, const char *body,
                          const GwButton *buttons, GwAnswered answered, gpointer data);
