<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.relmine</groupId>
    <artifactId>relmine-sandbox</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>relmine-sandbox-control</artifactId>
  <description>Starts, stops and describes the sandbox</description>

  <dependencies>
    <dependency>
      <groupId>org.relmine</groupId><artifactId>relmine-sandbox-agent</artifactId><version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>com.github.oshi</groupId><artifactId>oshi-core</artifactId><version>6.9.0</version>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId><artifactId>slf4j-nop</artifactId><version>2.0.17</version>
    </dependency>
    <dependency>
      <groupId>commons-io</groupId><artifactId>commons-io</artifactId><version>2.20.0</version>
    </dependency>
  </dependencies>
</project>
