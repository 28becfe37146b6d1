<?xml version="1.0" encoding="UTF-8"?>
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/ASSEMBLY/2.2.0 https://maven.apache.org/xsd/assembly-2.2.0.xsd">
  <id>release</id>
  <formats><format>tar.gz</format></formats>
  <files>
    <file><source>../bin/relmine</source><outputDirectory>bin</outputDirectory><fileMode>0755</fileMode></file>
    <file><source>../bin/join-compiler.json</source><outputDirectory>bin</outputDirectory></file>
    <file><source>${project.build.directory}/relmine.jar</source><outputDirectory>lib</outputDirectory></file>
  </files>
  <fileSets>
    <fileSet>
      <directory>${project.basedir}/..</directory>
      <outputDirectory>.</outputDirectory>
      <includes>
        <include>README.md</include>
        <include>CHANGELOG.md</include>
        <include>LICENSE</include>
        <include>NOTICE</include>
        <include>docs/**</include>
        <include>samples/**</include>
        <include>avro/src/main/avro/*</include>
        <include>workflows/oozie/*</include>
      </includes>
    </fileSet>
    <fileSet>
      <directory>${project.basedir}/../core/src/main/resources/org/relmine/core/parse</directory>
      <outputDirectory>licenses</outputDirectory>
      <includes><include>*/NOTICE.txt</include></includes>
    </fileSet>
  </fileSets>
  <dependencySets>
    <!-- Hadoop's client. relmine.jar holds the rest. -->
    <dependencySet>
      <outputDirectory>lib/hadoop</outputDirectory>
      <useProjectArtifact>false</useProjectArtifact>
      <excludes>
        <exclude>org.relmine:*</exclude>
        <exclude>org.apache.mahout*:*</exclude>
        <exclude>org.apache.oozie:*</exclude>
        <exclude>org.bytedeco:*</exclude>
        <exclude>it.unimi.dsi:*</exclude>
        <exclude>com.atilika.kuromoji:*</exclude>
        <exclude>com.github.luben:*</exclude>
      </excludes>
    </dependencySet>
  </dependencySets>
</assembly>
