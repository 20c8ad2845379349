#pragma once

#include "forms/binder.h"
#include "project/selection.h"

namespace hexwright {

/// The cards of the samples, which a wave may bring into the project.
const Shared<std::vector<Card>>& waveStock();
/// The project's critters, those of the samples, and the project's drones.
Choices waveCardChoices(const Document& document);

/// One undo step, which reaches their twins.
void changeSelectedWaves(Document& document, Selection& selection, const Message& title,
                         const std::function<void(Wave&)>& change);
/// Some waves are selected.
Binder<Wave> selectedWavesBinder(Fields& fields, Document& document, Selection& selection, QString keyPrefix);

void addWaveFields(const Binder<Wave>& wave, const Document& document, bool withLane);

} // namespace hexwright
