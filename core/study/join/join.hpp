#pragma once

#include "study/join/naming.hpp"
#include "study/study.hpp"

/// Each of these moves some of the files into the study, by name, and accounts for their rows.
namespace mircause {

/// Associations, test pairs, lists of names, and the drug layer's links and table.
void joinPairs(Files& files, Naming& naming, Study& study);

/// Similarities, networks and scores.
void joinMatrices(Files& files, Naming& naming, Study& study);

/// Sequences, loci, aliases, expression and pathways.
void joinMirnaData(Files& files, Naming& naming, Study& study);

/// Targets, transcription factors, gene sets and the drugs' sets.
void joinSets(Files& files, Naming& naming, Study& study);

/// The part of the disease tree that lies above the study's diseases.
void joinOntology(Files& files, Naming& naming, Study& study);

/// Fills in the report's counts, coverage and layers.
void summarise(const Study& study, InputReport& report);

}  // namespace mircause
