<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.relmine</groupId>
    <artifactId>relmine</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>relmine-workflows</artifactId>
  <description>The stage graph, job set-up and the local runner</description>

  <dependencies>
    <dependency>
      <groupId>org.relmine</groupId>
      <artifactId>relmine-mappers</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.relmine</groupId>
      <artifactId>relmine-reducers</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.apache.hadoop</groupId>
      <artifactId>hadoop-client</artifactId>
    </dependency>
    <!-- Oozie's own dependencies are either Hadoop's or cannot be resolved. -->
    <dependency>
      <groupId>org.apache.oozie</groupId>
      <artifactId>oozie-client</artifactId>
      <version>5.2.1</version>
      <exclusions><exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion></exclusions>
    </dependency>
    <dependency>
      <groupId>com.googlecode.json-simple</groupId>
      <artifactId>json-simple</artifactId>
      <version>1.1.1</version>
      <exclusions><exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion></exclusions>
    </dependency>
    <dependency>
      <groupId>org.apache.oozie</groupId>
      <artifactId>oozie-sharelib-oozie</artifactId>
      <version>5.2.1</version>
      <scope>provided</scope>
      <exclusions><exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion></exclusions>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>oozie</directory>
        <includes><include>*.xml</include></includes>
        <targetPath>org/relmine/workflows/oozie</targetPath>
      </resource>
    </resources>
  </build>
</project>
