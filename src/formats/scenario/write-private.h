/* The parts of a scenario, for edits that write one of them afresh. */
#pragma once

#include "formats/scenario/write.h"
#include "formats/xml/writer.h"

void tm_write_use(TmXmlWriter *writer, const TmUse *use);
void tm_write_option(TmXmlWriter *writer, const TmOptionValue *option);
void tm_write_seat(TmXmlWriter *writer, const TmSeat *seat);
void tm_write_tile(TmXmlWriter *writer, const TmWrittenTile *tile);
void tm_write_figure(TmXmlWriter *writer, const TmWrittenFigure *figure);
void tm_write_token(TmXmlWriter *writer, const TmToken *token);
void tm_write_position(TmXmlWriter *writer, const TmWrittenPosition *position);
void tm_write_pile(TmXmlWriter *writer, const TmWrittenPile *pile);
void tm_write_puzzle(TmXmlWriter *writer, const TmPuzzle *puzzle);
void tm_write_node(TmXmlWriter *writer, const TmNode *node);
