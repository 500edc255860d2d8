namespace Shipping.Tests;

public class QuoteTests
{
    [Theory]
    [InlineData(1.0, 7)]
    [InlineData(2.5, 11)]
    public void ChargesForEachStartedKilogram(decimal kilograms, decimal price)
    {
        Assert.Equal(price, Rates.Quote(new Parcel(kilograms, 20m, Zone.Domestic)));
    }

    [Fact]
    public void LargeDomesticOrdersShipFree()
    {
        Assert.Equal(0m, Rates.Quote(new Parcel(3m, 100m, Zone.Domestic)));
    }

    [Fact]
    public void OrdersAbroadNeverShipFree()
    {
        Assert.Equal(21m, Rates.Quote(new Parcel(3m, 100m, Zone.Abroad)));
    }

    [Fact]
    public void RefusesAParcelWithNoWeight()
    {
        var parcel = new Parcel(0m, 20m, Zone.Domestic);
        Assert.Throws<ArgumentOutOfRangeException>(() => Rates.Quote(parcel));
    }
}
