package org.relmine.workflows.store;

/** An output of a stage: a folder of Avro files with records of one type. */
public record Table<T>(String stage, String name, Class<T> type) {}
