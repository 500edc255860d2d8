// An MSBuild targets file, imported into every project, that records how to replay the build without MSBuild.

/**
 * For each project and framework, writes `.args` when the compiler runs and `.metadata` when the build ends.
 * MSBuild compares mtimes and would miss a backdated edit, so this forces compilation if there is no `.args` file,
 * and always copies content files again.
 */
export const RECORDER_TARGETS = `<Project>
  <PropertyGroup Condition="'$(TargetFramework)' != '' or '$(TargetFrameworks)' == ''">
    <_AeHash>$([MSBuild]::StableStringHash($(MSBuildProjectFullPath)))</_AeHash>
    <_AeRecord>$(AFTEREDIT_RECORDS)/$(_AeHash)-$(TargetFramework)-$(RuntimeIdentifier)</_AeRecord>
    <ProvideCommandLineArgs>true</ProvideCommandLineArgs>
    <TargetsTriggeredByCompilation>_AeHashAssembly;$(TargetsTriggeredByCompilation)</TargetsTriggeredByCompilation>
  </PropertyGroup>

  <Target Name="_AeForceCompile" BeforeTargets="CoreResGen;CoreCompile" Condition="!Exists('$(_AeRecord).args')">
    <ItemGroup>
      <_AeStale Include="@(IntermediateAssembly);$(IntermediateOutputPath)*.resources" />
    </ItemGroup>
    <Delete Files="@(_AeStale)" />
  </Target>

  <Target Name="_AeForceCopies" BeforeTargets="_CopyOutOfDateSourceItemsToOutputDirectory">
    <ItemGroup>
      <_AeCopy Include="@(_SourceItemsToCopyToOutputDirectory->'$(TargetDir)%(TargetPath)')"
        Exclude="@(_SourceItemsToCopyToOutputDirectory->'%(FullPath)')" />
    </ItemGroup>
    <Delete Files="@(_AeCopy)" />
  </Target>

  <Target Name="_AeHashAssembly" Condition="Exists('@(IntermediateAssembly)')">
    <GetFileHash Files="@(IntermediateAssembly)">
      <Output TaskParameter="Hash" PropertyName="_AeCompiled" />
    </GetFileHash>
    <WriteLinesToFile File="$(_AeRecord).hash" Lines="$(_AeCompiled)" Overwrite="true" />
  </Target>

  <Target Name="_AeWriteArguments" AfterTargets="CoreCompile" Condition="'@(CscCommandLineArgs)' != ''">
    <WriteLinesToFile File="$(_AeRecord).args" Lines="@(CscCommandLineArgs)" Overwrite="true" />
  </Target>

  <Target Name="_AeWriteMetadata" AfterTargets="Build" Condition="'$(_AeRecord)' != '' and '$(TargetPath)' != ''">
    <ItemGroup>
      <_AeMetadata Include="order=$([System.DateTime]::UtcNow.Ticks)" />
      <_AeMetadata Include="project=$(MSBuildProjectFullPath);framework=$(TargetFramework);assembly=$(TargetPath)" />
      <_AeMetadata Include="sdk=$(MSBuildExtensionsPath);compiler=$(RoslynTargetsPath);host=$(DOTNET_HOST_PATH)" />
      <_AeMetadata Include="required=$(ProjectAssetsFile);required=$(ProjectDepsFilePath);required=$(ProjectRuntimeConfigFilePath)" />
      <_AeMetadata Include="strict=$(MSBuildTreatWarningsAsErrors);platformRunner=$(UseMicrosoftTestingPlatformRunner)" />
      <_AeMetadata Include="settings=$(VSTestSetting);settings=$(RunSettingsFilePath);filter=$(VSTestTestCaseFilter)" />
      <_AeMetadata Include="platformArguments=$([MSBuild]::Escape('$(TestingPlatformCommandLineArguments)'))" />
      <_AeMetadata Include="@(IntermediateAssembly->'copy=%(FullPath)&#9;$(TargetPath)')" />
      <_AeMetadata Include="@(IntermediateRefAssembly->'copy=%(FullPath)&#9;$(TargetRefPath)')" />
      <_AeMetadata Include="@(_DebugSymbolsIntermediatePath->'copy=%(FullPath)&#9;$(TargetDir)%(Filename)%(Extension)')" />
      <_AeMetadata Include="@(DocFileItem->'copy=%(FullPath)&#9;$(TargetDir)%(Filename)%(Extension)')" />
      <_AeMetadata Include="@(ReferenceCopyLocalPaths->'copy=%(FullPath)&#9;$(TargetDir)%(DestinationSubDirectory)%(Filename)%(Extension)')" />
      <_AeMetadata Include="@(_SourceItemsToCopyToOutputDirectory->'copy=%(FullPath)&#9;$(TargetDir)%(TargetPath)')" />
      <_AeMetadata Include="@(_SourceItemsToCopyToOutputDirectoryAlways->'copy=%(FullPath)&#9;$(TargetDir)%(TargetPath)')" />
      <_AeMetadata Include="@(_SourceItemsToCopyToOutputDirectoryIfDifferent->'copy=%(FullPath)&#9;$(TargetDir)%(TargetPath)')" />
    </ItemGroup>
    <WriteLinesToFile File="$(_AeRecord).metadata" Lines="@(_AeMetadata)" Overwrite="true" />
  </Target>
</Project>
`;
