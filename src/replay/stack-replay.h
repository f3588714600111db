/* Replaying a search by stack on towers. The record is a GwStackTimeline. */
#pragma once

#include "replay/timeline.h"
#include "replay/trace.h"

/* A step enters a tower or leaves it, so there are two for each. */
extern const GwTraceKind gw_stack_replay;
