<?xml version="1.0" encoding="UTF-8"?>
<!-- Resolves the libraries of the oldest supported Hadoop, for OlderHadoopIT. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>org.relmine</groupId>
  <artifactId>older-hadoop</artifactId>
  <version>1</version>
  <dependencies>
    <dependency><groupId>org.apache.hadoop</groupId><artifactId>hadoop-client</artifactId><version>3.3.6</version></dependency>
    <dependency><groupId>org.apache.hadoop</groupId><artifactId>hadoop-common</artifactId><version>3.3.6</version></dependency>
  </dependencies>
</project>
