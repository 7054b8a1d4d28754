#pragma once

#include "study/study.hpp"

/// The lesson: one function per step, each running the product's own kernels on a world small enough to draw.
namespace mircause {

/// Twelve miRNAs in three families, five diseases and three drugs. All of it is invented.
struct LessonWorld {
  /// The letter of a name is its family.
  Names mirnas;
  /// One mature sequence per miRNA.
  Names sequences;
  /// The diseases are its first terms.
  Ontology tree;
  Names diseases;
  /// miRNA x disease.
  Mask causal;
  Names drugs;
  /// Drug x miRNA.
  Mask drugMirna;
  Matrix drugSimilarity;
  /// The sequence similarity at which the families hang together by one edge each, and one miRNA is left alone.
  double threshold = 0;
};

const LessonWorld& lessonWorld();

/// Eq. 1 between the world's sequences.
Matrix lessonSimilarity();

/// Refuses a field of a request that is out of range or no number.
void requireWithin(const std::string& field, double value, double least, double most);

/// Refuses a field that is no position in `names`.
void requireAmong(const std::string& field, int position, const Names& names);

}  // namespace mircause
