#include "controller/session/invitation.h"

#include "puzzles/puzzle.h"

GwInvitation
gw_invitation_find (const GwDocument *document)
{
  const GwNetwork *network = document->network;

  if (network == NULL || network->graph.n_wires > 0)
    return (GwInvitation){ 0 };
  if (network->graph.n_towers == 0)
    return (GwInvitation){
      _ ("Start drawing"),
      gw_reword (document, _ ("Click to add a tower. The answer appears as you draw.")), TRUE
    };
  /* Towers alone can be counted and searched, but not cut. */
  return (GwInvitation){
    gw_reword (document, _ ("Now a wire")),
    gw_reword (document, _ ("Drag from a tower to another, or to empty space, to draw a wire.")),
    g_str_equal (gw_question_get_puzzle (&document->question)->name, "cut")
  };
}
