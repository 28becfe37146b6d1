package org.relmine.api;

import java.util.List;

/**
 * The answer to a search for facts.
 *
 * @param total how many there are
 * @param facts the strongest of them, by confidence and then by count
 * @param longerNames other entities that the name may stand for, such as Franz Kafka for Kafka
 */
public record FactList(long total, List<StatedFact> facts, List<String> longerNames) {}
