<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.relmine</groupId>
    <artifactId>relmine</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>relmine-sandbox</artifactId>
  <packaging>pom</packaging>
  <description>HDFS, YARN and Oozie on one machine; a module per classpath</description>

  <modules>
    <module>agent</module>
    <module>cluster</module>
    <module>oozie</module>
    <module>control</module>
  </modules>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <execution>
            <phase>package</phase>
            <goals><goal>build-classpath</goal></goals>
            <configuration>
              <includeScope>runtime</includeScope>
              <outputFile>${project.build.directory}/classpath</outputFile>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
