/**
 * A test host that calls the project's xUnit adapter as VSTest's host does, and then writes a TRX file. It avoids
 * VSTest's startup and inter-process communication, which take longer than most tests. Arguments: the adapter, the
 * test assembly, the TRX file, a VSTest filter (may be empty) and any class names. If the only class name is `-`,
 * it runs `WarmUpTests` and then reads the class names from one line of stdin.
 */
export const HOST_SOURCE = `
using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.IO;
using System.Reflection;
using System.Text;
using System.Xml;
using Microsoft.VisualStudio.TestPlatform.ObjectModel;
using Microsoft.VisualStudio.TestPlatform.ObjectModel.Adapter;
using Microsoft.VisualStudio.TestPlatform.ObjectModel.Logging;

sealed class Host : IRunContext, IRunSettings, ITestCaseFilterExpression, IFrameworkHandle
{
    readonly HashSet<string> classes = new HashSet<string>();
    readonly List<TestResult> results = new List<TestResult>();
    ITestCaseFilterExpression filter;
    Stream progress = Stream.Null;
    bool hasFailed;

    static void Main(string[] args)
    {
        var host = new Host();
        Trace.Listeners.Clear();
        Trace.Listeners.Add(new FailingListener());
        var runner = Assembly.LoadFrom(args[0]).GetType("Xunit.Runner.VisualStudio.VsTestRunner", true);
        host.filter = args[3] == "" ? null : ParseFilter(args[3]);
        host.progress = Console.OpenStandardOutput();
        var names = new List<string>(args).GetRange(4, args.Length - 4).ToArray();
        if (names.Length == 1 && names[0] == "-") names = WarmUpAndReadClassNames(runner);
        host.classes.UnionWith(names);
        ((ITestExecutor)Activator.CreateInstance(runner)).RunTests(new[] { args[1] }, host, host);
        host.WriteTrx(args[2]);
        // A test may have left a foreground thread running.
        Environment.Exit(host.hasFailed ? 1 : 0);
    }

    static string[] WarmUpAndReadClassNames(Type runner)
    {
        var startTime = DateTime.UtcNow;
        var hostAssembly = Assembly.GetEntryAssembly().Location;
        var initialDirectory = Environment.CurrentDirectory;
        var host = new Host();
        host.classes.Add(nameof(WarmUpTests));
        ((ITestExecutor)Activator.CreateInstance(runner)).RunTests(new[] { hostAssembly }, host, host);
        var line = new StreamReader(Console.OpenStandardInput()).ReadLine();
        foreach (var loaded in AppDomain.CurrentDomain.GetAssemblies())
            if (!loaded.IsDynamic && loaded.Location != "" && File.GetLastWriteTimeUtc(loaded.Location) > startTime)
                line = null;
        if (line == null) Environment.Exit(2);
        Environment.CurrentDirectory = initialDirectory;
        return line.Split(new[] { ' ' }, StringSplitOptions.RemoveEmptyEntries);
    }

    // VSTest's own implementation, which is beside the test assembly. If this throws, VSTest runs the tests.
    static ITestCaseFilterExpression ParseFilter(string text)
    {
        const string Name = "Microsoft.VisualStudio.TestPlatform.Common";
        var assembly = Assembly.Load(Name);
        var wrapper = Activator.CreateInstance(assembly.GetType(Name + ".Filtering.FilterExpressionWrapper", true), text);
        var error = (string)wrapper.GetType().GetProperty("ParseError").GetValue(wrapper);
        if (!string.IsNullOrEmpty(error)) throw new FormatException(error);
        var type = assembly.GetType(Name + ".Filtering.TestCaseFilterExpression", true);
        return (ITestCaseFilterExpression)Activator.CreateInstance(type, wrapper);
    }

    void ReportProgress(TestCase test, string state)
    {
        var bytes = Encoding.UTF8.GetBytes("\\n" + test.FullyQualifiedName + " [" + state + "]\\n");
        lock (progress) progress.Write(bytes, 0, bytes.Length);
    }

    static string GetClassName(TestCase test)
    {
        var name = test.FullyQualifiedName.Split('(')[0];
        return name.Substring(0, Math.Max(0, name.LastIndexOf('.')));
    }

    void WriteTrx(string file)
    {
        using var xml = XmlWriter.Create(file, new XmlWriterSettings { CheckCharacters = false });
        xml.WriteStartElement("TestRun");
        for (var id = 0; id < results.Count; id++)
        {
            var result = results[id];
            var hasRun = result.Outcome == TestOutcome.Passed || result.Outcome == TestOutcome.Failed;
            xml.WriteStartElement("UnitTestResult");
            xml.WriteAttributeString("testId", id.ToString());
            xml.WriteAttributeString("testName", result.DisplayName ?? result.TestCase.DisplayName);
            xml.WriteAttributeString("outcome", hasRun ? result.Outcome.ToString() : "NotExecuted");
            xml.WriteElementString("Message", result.ErrorMessage);
            xml.WriteElementString("StackTrace", result.ErrorStackTrace);
            xml.WriteEndElement();
            xml.WriteStartElement("UnitTest");
            xml.WriteAttributeString("id", id.ToString());
            xml.WriteStartElement("TestMethod");
            xml.WriteAttributeString("className", GetClassName(result.TestCase));
            xml.WriteEndElement();
            xml.WriteEndElement();
        }
        xml.WriteEndElement();
    }

    public void RecordResult(TestResult result)
    {
        lock (results) results.Add(result);
        if (result.Outcome == TestOutcome.Failed) hasFailed = true;
    }

    public void SendMessage(TestMessageLevel level, string message)
    {
        if (level == TestMessageLevel.Error) hasFailed = true;
    }

    public ITestCaseFilterExpression GetTestCaseFilter(IEnumerable<string> names, Func<string, TestProperty> getProperty) => this;
    public bool MatchTestCase(TestCase test, Func<string, object> getProperty) =>
        (classes.Count == 0 || classes.Contains(GetClassName(test))) &&
        (filter == null || filter.MatchTestCase(test, getProperty));
    public string TestCaseFilterValue => string.Join("|", classes);

    public IRunSettings RunSettings => this;
    public string SettingsXml =>
        "<RunSettings><RunConfiguration><DesignMode>false</DesignMode>" +
        "<CollectSourceInformation>false</CollectSourceInformation></RunConfiguration></RunSettings>";
    public ISettingsProvider GetSettings(string name) => null;
    public bool KeepAlive => false;
    public bool InIsolation => true;
    public bool IsDataCollectionEnabled => false;
    public bool IsBeingDebugged => false;
    public string TestRunDirectory => null;
    public string SolutionDirectory => null;
    public bool EnableShutdownAfterTestRun { get; set; }
    public void RecordStart(TestCase test) => ReportProgress(test, "STARTING");
    public void RecordEnd(TestCase test, TestOutcome outcome) => ReportProgress(test, "FINISHED");
    public void RecordAttachments(IList<AttachmentSet> attachments) { }
    public int LaunchProcessWithDebuggerAttached(string file, string directory, string arguments, IDictionary<string, string> environment) =>
        throw new NotSupportedException();
}

public class WarmUpTests
{
    [Xunit.Fact]
    public void Fails() => throw new InvalidOperationException();

    [Xunit.Theory, Xunit.InlineData("a", 1), Xunit.InlineData("b", 2)]
    public void Passes(string text, int number) { }
}

// As under VSTest, Debug.Assert fails its test instead of ending the process.
sealed class FailingListener : DefaultTraceListener
{
    public override void Fail(string message, string detail) =>
        throw new InvalidOperationException(("Debug.Assert failed. " + message + " " + detail).Trim());
}
`;
